import protobuf from "protobufjs";

/**
 * JSON can hold half a surrogate pair. protobufjs writes one in a short string as bytes that are not UTF-8, for which
 * Envoy refuses the whole resource. This writes U+FFFD, as protobufjs does in a long string.
 */
export class Utf8Writer extends protobuf.BufferWriter {
  override string(value: string): protobuf.Writer {
    return super.string(value.toWellFormed());
  }
}
