// tsconfig.json points csv-parse here, because its own types would bring all of Node's into the engine.

export function parse(
  text: string,
  options: {
    delimiter: string;
    record_delimiter: string;
    relax_quotes: boolean;
    relax_column_count: boolean;
    on_record(cells: string[]): undefined;
  },
): unknown;
