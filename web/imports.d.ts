// What the bundler lets a script import, besides scripts.

/** `with { type: "text" }` gives the text. A bare import adds the file to the page's styles. */
declare module "*.css" {
  const text: string;
  export default text;
}
