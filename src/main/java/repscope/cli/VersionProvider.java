package repscope.cli;

import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** The version in the jar's manifest. */
final class VersionProvider implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "RepScope "
          + Objects.requireNonNullElse(
              VersionProvider.class.getPackage().getImplementationVersion(), "(not packaged)")
    };
  }
}
