// Only the one-file build has this entry. Its workers' scripts lie in the page as text, under their file names.

/* eslint-disable prefer-const, no-useless-assignment -- webpack's runtime reads the variable. */
/** webpack's own variable, which names the file of a chunk. */
declare let __webpack_get_script_filename__: (chunk: string | number) => string;

const fileOf = __webpack_get_script_filename__;
const addresses: Partial<Record<string, string>> = {};

// A blob can start a worker from `file://` and in a sandbox, where a file cannot.
__webpack_get_script_filename__ = (chunk) => {
  const script = document.getElementById(fileOf(chunk))?.textContent ?? '';
  return (addresses[chunk] ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
};

export {};
