// Importing a file gives its address; webpack.config.js decides whether that is a URL or inline data.
declare module '*.svg' {
  const address: string;
  export default address;
}
declare module '*.avif' {
  const address: string;
  export default address;
}
declare module '*.txt' {
  const address: string;
  export default address;
}
declare module '*?source' {
  const content: string;
  export default content;
}
declare module '*.css';
