package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the guide to writing a story: it builds the file step by step, and runs each command on it. */
class StoryGuideTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(json|sh|text)\n(.*?)```");

    @Test
    void everyExampleDoesWhatTheGuideSays(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("rescue.json");
        ObjectNode scenario = Json.object();
        List<Run> runs = new ArrayList<>();
        Matcher block = BLOCK.matcher(Files.readString(Path.of("../docs/writing-a-story.md")));
        while (block.find()) {
            String text = block.group(2).strip();
            if (block.group(1).equals("json")) {
                scenario.setAll(Json.read(text.startsWith("{") ? text : "{" + text + "}", ObjectNode.class));
                Files.writeString(file, scenario.toPrettyString());
            } else if (block.group(1).equals("sh")) {
                text.lines()
                        .forEach(line -> runs.add(Run.of(Stream.of(line.split(" "))
                                .skip(1)
                                .map(word -> word.equals("rescue.json") ? file.toString() : word)
                                .toArray(String[]::new))));
            } else {
                Run last = runs.get(runs.size() - 1);
                assertThat(last.out() + last.err()).contains(text);
            }
        }

        // The second command is the one that finds the guide's deliberate slip.
        assertThat(runs).extracting(run -> run.exit() == 0).containsExactly(true, false, true, true, true, true);
        assertThat(runs.get(2).err()).isEmpty();
    }
}
