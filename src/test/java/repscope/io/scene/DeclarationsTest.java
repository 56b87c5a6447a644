package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.ActionShapes;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Wall;
import repscope.testing.DeclaredWords;
import repscope.util.Names;

/** Each declaration fits the record that it is bound to. */
class DeclarationsTest {
  /** Optional fields whose default is computed. */
  private static final Set<String> FILLED_BY_THE_READER =
      Set.of(
          "Scene.name",
          "Scene.graph",
          "ActorDef.at",
          "AbilityEffect.on",
          "OfClient.until",
          "OfActor.until",
          "OfCost.until");

  @Test
  void everyCommandAndActionIsDeclaredOnce() {
    assertThat(CommandShapes.ALL)
        .<Class<?>>extracting(shape -> shape.binding().type())
        .containsExactlyInAnyOrder(Command.class.getPermittedSubclasses());
    assertThat(ActionShapes.ALL)
        .<Class<?>>extracting(shape -> shape.binding().type())
        .containsExactlyInAnyOrder(AbilityAction.class.getPermittedSubclasses());
    assertThat(DeclaredWords.COMMANDS).doesNotHaveDuplicates();
    assertThat(DeclaredWords.ACTIONS).doesNotHaveDuplicates();
  }

  @Test
  void everyFieldHasItsOwnKeyAndOneLineOfHelp() {
    for (Shape shape : AllShapes.find(true)) {
      List<Field<?>> fields = SceneShapes.fieldsOf(shape);
      assertThat(fields)
          .as(shape.phrase())
          .extracting(field -> Names.key(field.key()))
          .doesNotHaveDuplicates();
      assertThat(fields)
          .allSatisfy(
              field ->
                  assertThat(field.help())
                      .as("%s of %s", field.key(), shape.phrase())
                      .isNotBlank()
                      .doesNotContain("\n", "|"));
    }
  }

  @Test
  void everyComponentHasAFieldOfItsType() {
    Set<Class<?>> boundByHand = Set.of(NodeDef.class, ClassSettings.class);
    List<String> withoutField = new ArrayList<>();
    for (Shape shape : AllShapes.find(true)) {
      Class<?> type = shape.binding().type();
      if (!type.isRecord() || boundByHand.contains(type)) {
        continue;
      }
      for (RecordComponent component : type.getRecordComponents()) {
        String name = type.getSimpleName() + "." + component.getName();
        shape.fields().stream()
            .filter(field -> field.component().equals(component.getName()))
            .findFirst()
            .ifPresentOrElse(
                field -> assertFits(field, component, name), () -> withoutField.add(name));
      }
    }
    assertThat(withoutField).containsExactly("GraphDef.preset");
  }

  @Test
  void everyClassSettingIsReadWrittenAndInherited() throws BadInputException {
    for (Field<?> setting : ClassSettings.all()) {
      Object value = otherThanDefault(setting);
      String stated = "'" + setting.key() + "':" + ObjectWriter.of(value);
      Scene scene =
          SceneFiles.read(
                  "{'actors':[],'classes':{'Base':{"
                      + stated
                      + "},'Sub':{'extends':'Base'}},'script':[{'tick':1,'do':'setClass','class':'Sub',"
                      + stated
                      + "}]}")
              .scene();
      ClassTable classes = scene.classTable();
      assertThat(classes.find("Sub").get(setting)).as(setting.key()).isEqualTo(value);
      assertThat(classes.find("Actor").get(setting))
          .as(setting.key())
          .isEqualTo(setting.fallback());
      assertThat(SceneWriter.json(scene).findValues(setting.key()))
          .containsExactly(ObjectWriter.of(value), ObjectWriter.of(value));
    }
  }

  private static Object otherThanDefault(Field<?> setting) {
    return switch (setting.kind()) {
      case FLAG -> !(Boolean) setting.fallback();
      case COUNT -> (Object) (int) setting.type().max();
      case NUMBER -> (Object) setting.type().max();
      default ->
          setting.type().constants().stream()
              .filter(constant -> !constant.equals(setting.fallback()))
              .findFirst()
              .orElseThrow();
    };
  }

  private static void assertFits(Field<?> field, RecordComponent component, String name) {
    Class<?> held = MethodType.methodType(component.getType()).wrap().returnType();
    assertThat(held)
        .as(name)
        .isAssignableFrom(
            field.is(Field.Trait.NULL_CLEARS) && !field.isRequired()
                ? Command.To.class
                : javaType(field));
    if (field.fallback() != null) {
      assertThat(field.fallback()).as("the default of %s", name).isInstanceOf(held);
    } else if (!field.isRequired()
        && !FILLED_BY_THE_READER.contains(name)
        && !field.is(Field.Trait.LINE_NUMBER)) {
      assertThat(component.getAnnotatedType().isAnnotationPresent(Nullable.class))
          .as("%s has no default, so it is @Nullable", name)
          .isTrue();
    }
  }

  private static Class<?> javaType(Field<?> field) {
    FieldType<?> type = field.type();
    return switch (type.kind()) {
      case FLAG -> Boolean.class;
      case COUNT -> Integer.class;
      case LONG -> Long.class;
      case NUMBER -> Double.class;
      case WALL -> Wall.class;
      case TEXT, CONDITION, FORMULA -> String.class;
      case WORD -> type.constants().get(0).getDeclaringClass();
      case NAME -> type.role() == NameRole.TAG ? GameplayTag.class : String.class;
      case POINT -> Vec.class;
      case AREA -> Area.class;
      case VALUE -> Value.class;
      case GRAPH, OBJECT, INLINE -> type.shape().binding().type();
      case LIST, TABLE, PROPERTIES, EXPECTED_VALUES -> List.class;
      case VARIANT, ALTERNATIVES -> type.variants().get(0).binding().type();
    };
  }
}
