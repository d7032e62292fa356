package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.Main;
import dogwatch.app.format.Json;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of the command's checks can fail, and fails only the game at fault. */
@Slow
class ConformTest {
    @TempDir
    Path folder;

    @Test
    void eachFaultIsLaidAtItsOwnGamesDoor() throws Exception {
        Path jar = Sample.of("sound")
                .and("a", "unborn")
                .at("new", Sample.THROW)
                .and("b", "lax")
                .replacing("force() < 1", "force() < 0")
                .and("c", "bare")
                .without("c/art/cover.svg")
                .and("d", "blind")
                .at(
                        "show",
                        "if (view.presses() > 0) { context.look().sprite(dogwatch.styles.art.Art.of(getClass(), \"gone\")); }")
                .and("e", "keyless")
                .at("key", "if (control == KeyControl.ACTION) {" + Sample.THROW + "}")
                .and("f", "mouseless")
                .at("pointer", "if (pointer.gesture() == Pointer.Gesture.DRAG) {" + Sample.THROW + "}")
                .and("g", "mute")
                .texts("won=Won")
                .at("show", "context.look().text(\"cheer\");")
                .dropIn(folder, "mixed.jar");

        Run run = Child.finish(Child.java(List.of(), Main.class, "conform", jar.toString(), "--json"), folder);

        assertThat(run.exit()).isEqualTo(1);
        JsonNode report = Json.read(run.out(), JsonNode.class);
        assertThat(report.get("passed").asBoolean()).isFalse();
        Map<String, String> failed = new TreeMap<>();
        for (JsonNode check : report.get("checks")) {
            if (!check.get("passed").asBoolean()) {
                failed.put(
                        check.get("game").asText() + " " + check.get("check").asText(),
                        check.get("problem").asText());
            }
        }
        assertThat(failed)
                .containsOnlyKeys(
                        "a.Rules loads",
                        "lax illegal_actions_refused",
                        "bare view_loads",
                        "blind view_plays",
                        "keyless view_takes_input",
                        "mouseless view_takes_input",
                        "mute view_texts")
                .containsEntry("mute view_texts", "text.properties lacks cheer, lost");
        assertThat(failed.get("blind view_plays")).contains("gone.svg");
        assertThat(run.err()).contains("failed 7 of").doesNotContain("\tat ");
    }

    @Test
    void whatIsNoJarFailsInOneLine() throws IOException {
        Run run = Run.of(
                "conform",
                Files.writeString(folder.resolve("page.jar"), "<html>").toString());
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out().lines()).containsExactly("FAIL  page.jar  loads: it is not a jar");
        Run.of("conform", folder.resolve("none.jar").toString()).assertRefused(1, "no such file");
    }
}
