// The package has no typings, and the published ones lack `keepFeatures`.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    letters: string,
    options: { keepFeatures?: string[]; preserveNameIds?: number[]; dropTables?: string[] },
  ): Promise<Buffer>;
}
