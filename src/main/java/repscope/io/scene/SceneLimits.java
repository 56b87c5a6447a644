package repscope.io.scene;

import repscope.model.format.FormatLimits;

// FORWARDER

/** The same limits as {@link FormatLimits}. */
public final class SceneLimits extends FormatLimits {
  private SceneLimits() {}
}
