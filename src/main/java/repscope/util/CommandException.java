package repscope.util;

/** Says why a command cannot be carried out. The run reports it as a problem and goes on. */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CommandException(String why) {
    super(why, null, false, false);
  }
}
