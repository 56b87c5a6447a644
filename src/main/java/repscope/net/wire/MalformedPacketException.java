package repscope.net.wire;

/** Bytes that are not a packet. Decoding throws nothing else, whatever it is given. */
public final class MalformedPacketException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MalformedPacketException(int offset, String cause) {
    super("byte " + offset + ": " + cause);
  }
}
