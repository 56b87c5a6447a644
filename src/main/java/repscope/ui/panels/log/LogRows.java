package repscope.ui.panels.log;

import java.util.ArrayList;
import java.util.List;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

/** The rows of the panel's tables, as text. A row's first cell names its actor or class. */
final class LogRows {
  private LogRows() {}

  static List<List<String>> routes(DumpSet dumpSet) {
    return dumpSet.all(Dump::routes).stream()
        .map(route -> List.of(route.className(), route.mapping()))
        .toList();
  }

  static List<List<String>> settings(List<String> project, GameSettings settings) {
    List<List<String>> rows = new ArrayList<>();
    project.forEach(line -> rows.add(List.of("Opened", line)));
    settings.explanation().forEach(line -> rows.add(List.of("Note", line)));
    settings.warnings().forEach(fault -> rows.add(List.of("Warning", withoutFolders(fault))));
    settings.assumed().forEach(line -> rows.add(List.of("Assumed", line)));
    settings.summary().forEach(line -> rows.add(List.of("Read", line)));
    settings.unread().forEach(fault -> rows.add(List.of("Left out", withoutFolders(fault))));
    return rows;
  }

  private static String withoutFolders(BadInputException.Fault fault) {
    return fault.file().replaceFirst(".*[/\\\\]", "") + ":" + fault.line() + ": " + fault.cause();
  }

  static List<List<String>> differences(List<DumpDifference> differences) {
    return differences.stream()
        .map(each -> List.of(each.subject(), each.left(), each.right()))
        .toList();
  }

  /** What could not be read: the lines of the file that were passed over, and those of the dump. */
  static List<List<String>> unread(RunFile file, DumpSet dumpSet) {
    List<List<String>> rows = new ArrayList<>();
    file.faults()
        .forEach(fault -> rows.add(List.of("Line " + Names.figure(fault.line()), fault.cause())));
    if (file.faultCount() > file.faults().size()) {
      rows.add(
          List.of(
              "Later lines",
              Names.figure((double) (file.faultCount() - file.faults().size()))
                  + " more were passed over"));
    }
    dumpSet.all(Dump::warnings).forEach(warning -> rows.add(List.of("This frame", warning)));
    dumpSet.all(Dump::otherLines).forEach(line -> rows.add(List.of("Not understood", line)));
    return rows;
  }
}
