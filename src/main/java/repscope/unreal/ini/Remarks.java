package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import repscope.io.file.BadInputException.Fault;
import repscope.unreal.log.LogLine;
import repscope.unreal.log.LogSource;
import repscope.util.Names;

/** What the user is told about the settings files. No remark quotes the value of an unused key. */
final class Remarks {
  private static final int MOST_LINES = 1000;
  private static final LevenshteinDistance TWO_SLIPS = new LevenshteinDistance(2);

  final List<String> notes = new ArrayList<>();
  final List<String> assumed = new ArrayList<>();
  private final List<Fault> warnings = new ArrayList<>();
  private final List<Fault> unread = new ArrayList<>();
  private final boolean listsUnused;
  private int overLimit;

  /** A whole project has hundreds of sections on other subjects, so those are not always listed. */
  Remarks(boolean listsUnused) {
    this.listsUnused = listsUnused;
  }

  /** A line that is about replication, but was left out. */
  void skip(IniEntry entry, String cause) {
    skip(entry.source(), entry.line(), cause);
  }

  void skip(LogSource file, int line, String cause) {
    add(unread, new Fault(file.name(), line, cause));
  }

  /** A line that probably does not do what its author meant. */
  void warn(IniEntry entry, String cause) {
    add(warnings, new Fault(entry.source().name(), entry.line(), cause));
  }

  void unusedSection(LogSource file, int line, String name) {
    if (listsUnused) {
      skip(file, line, "the section [" + excerpt(name) + "] is not used");
    }
  }

  /** A key that is none of those that its section is read for. */
  void unknown(IniEntry entry, Collection<String> known) {
    String key = Names.key(entry.key());
    Optional<String> meant =
        known.stream()
            .filter(each -> slips(key, each) > 0)
            .min(Comparator.comparingInt(each -> slips(key, each)));
    if (meant.isPresent()) {
      warn(
          entry,
          "Unreal ignores %s; did you mean %s?"
              .formatted(excerpt(entry.key()), excerpt(meant.get())));
    } else if (listsUnused) {
      // The last line of a Base64 secret looks like a key with no value.
      skip(
          entry,
          (entry.value().matches("=*") ? "this line" : excerpt(entry.key())) + " is not used");
    }
  }

  List<Fault> warnings() {
    return List.copyOf(warnings);
  }

  List<Fault> unread() {
    List<Fault> all = new ArrayList<>(unread);
    if (overLimit > 0) {
      String file = (unread.isEmpty() ? warnings : unread).get(0).file();
      all.add(new Fault(file, 0, overLimit + " more lines were not understood"));
    }
    return List.copyOf(all);
  }

  static String excerpt(String text) {
    return StringUtils.abbreviate(LogLine.excerpt(text), "…", 101);
  }

  private static int slips(String key, String known) {
    return TWO_SLIPS.apply(key, Names.key(known));
  }

  private void add(List<Fault> list, Fault fault) {
    if (list.size() < MOST_LINES) {
      list.add(fault);
    } else {
      overLimit++;
    }
  }
}
