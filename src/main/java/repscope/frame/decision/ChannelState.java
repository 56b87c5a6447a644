package repscope.frame.decision;

/** The state of an actor's channel on one connection. */
public enum ChannelState {
  NONE,
  OPEN,
  /** The close was sent and is not acknowledged yet. Nothing is sent on the channel. */
  CLOSING
}
