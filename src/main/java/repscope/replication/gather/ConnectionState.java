package repscope.replication.gather;

import it.unimi.dsi.fastutil.ints.IntSortedSet;

/** What a connection remembers about actors, as a replication system may read it. */
public interface ConnectionState {
  /** Whether the actor is dormant on this connection. */
  boolean isDormant(int actor);

  /** Whether the actor was dormant on this connection already when this tick's gather ran. */
  boolean wasDormantAtGather(int actor, int tick);

  /** The dormant actors that a flush has made due on this connection again, the latest last. */
  IntSortedSet flushed();

  /** The tick in which the actor's open channel times out, or 0 if it has no open channel. */
  int closeTick(int actor);
}
