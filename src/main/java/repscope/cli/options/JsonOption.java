package repscope.cli.options;

import picocli.CommandLine.Option;

/** The mixin for {@code --json}. */
public final class JsonOption {
  @Option(names = "--json", description = "Print JSON.")
  private boolean value;

  public boolean isSet() {
    return value;
  }
}
