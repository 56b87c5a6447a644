package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.io.file.BadInputException;

class OneErrorPerLimitTest {
  private static String each(int count, String entry) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> entry.replace("#", "" + i).replace("@", "" + (i - 1)))
        .collect(Collectors.joining(","));
  }

  static Stream<Arguments> scenes() {
    String routes = "'routes':[" + each(1_001, "{'to':['N#']}") + "]";
    String longName = "n".repeat(101);
    return Stream.of(
        Arguments.of(
            "limit of 1,000",
            "'actors':[],'graph':{'nodes':["
                + each(1_001, "{'name':'N#','type':'actorList'}")
                + "],"
                + routes
                + "}"),
        Arguments.of(
            "limit of 1,000",
            "'actors':[],'graph':{'nodes':[{'name':'Top','type':'tagFilter','children':["
                + each(1_001, "{'name':'N#','type':'actorList'}")
                + "]}],"
                + routes
                + "}"),
        Arguments.of(
            "limit of 1,000 nodes",
            "'actors':[],'graph':{'nodes':["
                + each(
                    501,
                    "{'name':'N#','type':'tagFilter','children':[{'name':'M#','type':'actorList'}]}")
                + "]}"),
        Arguments.of(
            "limit of 10,000",
            "'clients':["
                + each(10_001, "{'name':'C#'}")
                + "],'actors':["
                + each(50, "{'name':'A#','owner':'C#'}")
                + "]"),
        Arguments.of(
            "limit of 10,000 clients",
            "'clients':[{'name':'C'}],'crowds':{'clients':["
                + each(5, "{'name':'B#x','count':10000,'area':[[0,0],[1,1]]}")
                + "]},'actors':["
                + each(50, "{'name':'A#','owner':'B1x#'}")
                + "]"),
        Arguments.of(
            "to 10000",
            "'crowds':{'clients':[{'name':'B','count':10001,'area':[[0,0],[1,1]]}]},'actors':["
                + each(50, "{'name':'A#','owner':'B#'}")
                + "]"),
        Arguments.of(
            "to 2000000",
            "'crowds':{'actors':[{'name':'B','count':2000001,'area':[[0,0],[1,1]]}]},'actors':["
                + each(50, "{'name':'A#','owner':'B#'}")
                + "]"),
        Arguments.of(
            "limit of 2,000,000 actors",
            "'crowds':{'actors':[{'name':'B','count':2000000,'area':[[0,0],[1,1]]}]},'actors':["
                + each(50, "{'name':'A#','owner':'B#'}")
                + "]"),
        Arguments.of(
            "limit of 20,000",
            "'classes':{"
                + each(20_001, "'K#':{}")
                + "},'actors':["
                + each(50, "{'name':'A#','class':'K#'}")
                + "]"),
        Arguments.of(
            "limit of 20,000",
            "'abilities':{"
                + each(20_001, "'K#':{}")
                + "},'actors':["
                + each(50, "{'name':'A#','abilities':['K#']}")
                + "]"),
        Arguments.of(
            "limit of 100",
            "'actors':[],'classes':{'K0':{},"
                + each(99, "'K#':{'extends':'K@'}")
                + ","
                + each(50, "'L#':{'extends':'K99'}")
                + ","
                + each(50, "'M#':{'extends':'L#'}")
                + "}"),
        Arguments.of(
            "limit of 10,000",
            "'actors':[{'name':'A','subobjects':["
                + each(10_001, "{'name':'S#'}")
                + "]}],'script':["
                + each(50, "{'tick':1,'do':'removeSubobject','actor':'A','subobject':'S#'}")
                + "]"),
        Arguments.of(
            "limit of 15",
            "'clients':[" + each(50, "{'name':'C#','splitScreen':[" + each(16, "{}") + "]}") + "]"),
        Arguments.of(
            "100 characters",
            "'actors':[{'name':'"
                + longName
                + "'},"
                + each(50, "{'name':'A#','owner':'" + longName + "'}")
                + "]"));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("scenes")
  void givesOneErrorThatNamesTheLimit(String limit, String members) {
    byte[] file = ("{" + members.replace('\'', '"') + "}").getBytes(StandardCharsets.UTF_8);
    BadInputException refusal =
        assertThrows(BadInputException.class, () -> SceneReader.read("big.json", file));
    assertThat(refusal.faults()).hasSize(1);
    assertThat(refusal.getMessage()).contains(limit);
  }
}
