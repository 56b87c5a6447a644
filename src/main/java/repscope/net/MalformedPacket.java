package repscope.net;

/** Bytes that are not a packet. Decoding throws nothing else, whatever it is given. */
public final class MalformedPacket extends RuntimeException {
  private static final long serialVersionUID = 1;

  MalformedPacket(int offset, String cause) {
    super("byte " + offset + ": " + cause);
  }
}
