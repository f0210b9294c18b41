// All that the engine asks of its platform. It compiles without DOM or Node types, so that it runs in both.

declare const crypto: { getRandomValues<T extends ArrayBufferView>(array: T): T };
