package repscope.net.wire;

/**
 * The constants of the wire format.
 *
 * <p>A packet is four numbers (sequence, tick, reliable chunks issued so far, server RPCs received
 * so far) and then messages. A message starts with one number: an actor id or chunk sequence,
 * shifted left over three bits of type. Numbers are variable-length, seven bits a byte.
 */
public final class WireFormat {
  public static final int MAX_PACKET = 1024;
  static final int MAX_HEADER = 20;
  public static final int MAX_BODY = MAX_PACKET - MAX_HEADER;

  /** The most payload in a reliable chunk, leaving room for the chunk's own two numbers. */
  public static final int MAX_CHUNK = MAX_BODY - 8;

  static final int TYPE_BITS = 3;
  public static final int MOVE = 0;
  public static final int STATE = 1;
  public static final int RPC = 2;
  public static final int CLOSE = 3;
  public static final int DORMANT = 4;
  public static final int DESTROY = 5;
  public static final int CHUNK = 6;
  public static final int TEAR_OFF = 7;

  // The flags of a STATE message say which of its parts follow, in this order.
  public static final int STAMP = 1;
  public static final int OPEN = 1 << 7;
  public static final int PLACE = 1 << 1;
  public static final int TEAM = 1 << 8;
  public static final int TAGS = 1 << 2;
  public static final int PROPERTIES = 1 << 3;
  public static final int SUBOBJECTS = 1 << 4;
  public static final int REMOVALS = 1 << 5;
  public static final int KEPT = 1 << 9;
  public static final int MARKER = 1 << 6;

  static final int FALSE = 0;
  static final int TRUE = 1;
  static final int WHOLE = 2;
  static final int DOUBLE = 3;
  static final int TEXT = 4;
  static final int COMPOSITE = 5;

  private WireFormat() {}

  /** Orders states in time. One sent for an RPC comes before the same tick's regular send. */
  public static int stamp(int tick, boolean forRpc) {
    return tick * 2 + (forRpc ? 0 : 1);
  }
}
