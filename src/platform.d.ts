// All that the engine asks of its platform. It compiles without DOM or Node types, so that it runs in both.

declare const crypto: { getRandomValues<T extends ArrayBufferView>(array: T): T };

declare const performance: { now(): number };

declare class MessageChannel {
  port1: { onmessage: (() => void) | null; close(): void };
  port2: { postMessage(message: unknown): void };
}

declare class TextDecoder {
  constructor(encoding: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}
