package repscope.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FullWidthTest {
  @Test
  void digitsLettersAndPunctuationBecomeAscii() {
    assertThat(FullWidth.narrow("［３０００，　−２．５ｅ３、ー１。５］")).isEqualTo("[3000, -2.5e3,-1.5]");
    assertThat(FullWidth.narrow("10² 敵")).isEqualTo("10² 敵");
  }

  @Test
  void quotedTextStays() {
    assertThat(FullWidth.narrow("１ \"２\\\"３\" ４")).isEqualTo("1 \"２\\\"３\" 4");
  }

  @Test
  void textThatIsNoValueStays() {
    assertThat(Stream.of("５０", "ｔｒｕｅ", "［１，２］", "敵１", "［重要］", "００７").map(FullWidth::narrowIfValue))
        .containsExactly("50", "true", "[1,2]", "敵１", "［重要］", "００７");
  }
}
