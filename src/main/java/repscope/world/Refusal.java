package repscope.world;

/** Says why a command cannot be carried out. The run reports it as a problem and goes on. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String why) {
    super(why, null, false, false);
  }
}
