/** The data as it comes out of a stream, such as one that compresses. */
export function through(stream: GenericTransformStream, data: BlobPart): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
