package repscope.model.value;

/** Who calls an RPC and who runs it. */
public enum RpcKind {
  SERVER,
  CLIENT,
  MULTICAST
}
