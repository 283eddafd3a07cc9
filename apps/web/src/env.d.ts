/// <reference types="vite/client" />

declare module 'virtual:rule-book' {
  const chapters: unknown;
  export default chapters;
}
