/** A stream works on each piece without a break, so a long history goes in as many. */
const PIECE_BYTES = 32_768;

/** The data as it comes out of a stream, such as one that compresses. */
export function through(stream: GenericTransformStream, data: BlobPart): Response {
  const whole = new Blob([data]);
  let sent = 0;
  const pieces = new ReadableStream<ArrayBuffer>({
    async pull(controller) {
      if (sent >= whole.size) return controller.close();
      const piece = whole.slice(sent, sent + PIECE_BYTES);
      sent += PIECE_BYTES;
      controller.enqueue(await piece.arrayBuffer());
    },
  });
  return new Response(pieces.pipeThrough(stream));
}
