package repscope.io.file;

import java.util.List;
import java.util.stream.Collectors;

/** A file that cannot be used, with every fault that was found in it. */
public final class BadInputException extends Exception {
  private static final long serialVersionUID = 1;

  /**
   * One fault and its location.
   *
   * @param line from 1, or 0 when the fault is the whole file's
   * @param column from 1, or 0 when it is not known
   */
  public record Fault(String file, int line, int column, String cause) {
    public Fault(String file, int line, String cause) {
      this(file, line, 0, cause);
    }

    @Override
    public String toString() {
      String place = line <= 0 ? "" : ":" + line + (column > 0 ? ":" + column : "");
      return file + place + ": " + cause;
    }
  }

  private final transient List<Fault> faults;

  public BadInputException(List<Fault> faults) {
    super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
    this.faults = List.copyOf(faults);
  }

  public BadInputException(String file, int line, String cause) {
    this(List.of(new Fault(file, line, cause)));
  }

  public List<Fault> faults() {
    return faults;
  }

  /** The cause of the first fault, without its location. */
  public String firstCause() {
    return faults.get(0).cause();
  }

  /** One line per fault, as {@code file:line:column: cause}. */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
