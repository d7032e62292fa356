package dogwatch.app.format.recording;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.NumberErrors;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.ReplayException;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a recording back, and refuses one that is damaged, edited or from a newer release. */
public final class RecordingReader {
    private static final int MOST_MEGABYTES = 32;

    private final GameRegistry games;
    private final String source;
    private final List<ObjectNode> lines = new ArrayList<>();
    private final List<Integer> lineNumbers = new ArrayList<>();

    private RecordingReader(GameRegistry games, String source, String text) {
        this.games = games;
        this.source = source;
        int number = 0;
        for (Iterator<String> all = text.lines().iterator(); all.hasNext(); ) {
            String line = all.next();
            number++;
            if (!line.isBlank()) {
                lineNumbers.add(number);
                lines.add(parse(line));
                checkFormat();
            }
        }
        if (lines.isEmpty()) {
            throw new UserError(ErrorText.say("recording.file_empty_so", source));
        }
    }

    public static RecordedMatch<?, ?, ?> readFile(Path file, GameRegistry games) {
        return read(TextFiles.read(file, MOST_MEGABYTES), file.toString(), games);
    }

    public static boolean looksLikeARecording(Path file) {
        byte[] bytes = TextFiles.bytes(file, MOST_MEGABYTES);
        return new String(bytes, TextFiles.charsetOf(bytes))
                .lines()
                .findFirst()
                .orElse("")
                .contains('"' + RecordingWriter.FORMAT + '"');
    }

    /** Reads a finished recording and replays it to verify it. The source is its name in error messages. */
    public static RecordedMatch<?, ?, ?> read(String text, String source, GameRegistry games) {
        RecordingReader reader = new RecordingReader(games, source, text);
        return reader.finished(reader.game());
    }

    /** Reads only the setup in the first line, which is quick and runs none of the game's code. */
    public static Setup<?> setupOf(String text, String source, GameRegistry games) {
        RecordingReader reader = new RecordingReader(
                games, source, text.stripLeading().lines().findFirst().orElse(""));
        return reader.recorded(reader.game(), 1, 0, null).recording().setup();
    }

    /** Reads the journal of an open attempt that has run for the given number of ticks. */
    public static RecordedMatch<?, ?, ?> readOpen(String text, int ticks, GameRegistry games) {
        RecordingReader reader = new RecordingReader(games, ErrorText.say("recording.saved_attempt"), text);
        return reader.recorded(reader.game(), reader.lines.size(), ticks, null);
    }

    private ObjectNode parse(String line) {
        try {
            if (Json.MAPPER.readTree(line) instanceof ObjectNode object) {
                return object;
            }
        } catch (JsonProcessingException e) {
            throw unreadableLine();
        }
        throw unreadableLine();
    }

    private UserError unreadableLine() {
        return lines.isEmpty() ? notARecording() : damaged(lines.size(), ErrorText.say("recording.line_cut_short"));
    }

    private UserError notARecording() {
        return new UserError(ErrorText.say("recording.not_dogwatch_recording", source));
    }

    /** Checks the header. This must precede reading later lines, which a newer format may lay out differently. */
    private void checkFormat() {
        ObjectNode header = lines.get(0);
        if (!header.path("format").asText().equals(RecordingWriter.FORMAT)) {
            throw notARecording();
        }
        if (header.path("version").asInt() > RecordingWriter.VERSION) {
            throw newer(ErrorText.say("recording.format_version", header.path("version")));
        }
    }

    private Game<?, ?, ?> game() {
        String type = lines.get(0).path("minigame_type").asText();
        Game<?, ?, ?> game = games.find(type)
                .orElseThrow(() -> new UserError(at(0) + NameMatcher.unknown("game", type, games.types())));
        JsonNode rulesVersion = lines.get(0).path("setup").path("rules_version");
        if (rulesVersion.asInt() > game.info().rulesVersion()) {
            throw newer(ErrorText.say("recording.rules_version", rulesVersion));
        }
        checkSum(0, ErrorText.say("recording.header_does_not"));
        return game;
    }

    private <O, A, V> RecordedMatch<O, A, V> finished(Game<O, A, V> game) {
        int last = lines.size() - 1;
        if (last == 0 || !lines.get(last).has("result")) {
            throw damaged(last, ErrorText.say("recording.stops_before_result"));
        }
        Ending ending = convert(
                last,
                lines.get(last).deepCopy().without(RecordingWriter.CHECKSUM),
                Json.MAPPER.readerFor(Ending.class),
                Ending.class);
        RecordedMatch<O, A, V> match = recorded(game, last, ending.tick(), ending);
        try {
            match.verify();
        } catch (ReplayException e) {
            throw damaged(firstLineAt(e.tick()), ErrorText.say(e.problem()));
        } catch (IllegalArgumentException unfit) {
            // Some invalid setups are detected only when the game's rules build the starting state.
            throw damaged(0, String.valueOf(unfit.getMessage()));
        }
        checkSum(last, ErrorText.say("recording.lines_do_not"));
        return match;
    }

    private <O, A, V> RecordedMatch<O, A, V> recorded(Game<O, A, V> game, int end, int ticks, @Nullable Ending ending) {
        JavaType setupType = Json.MAPPER.getTypeFactory().constructParametricType(Setup.class, game.optionsType());
        @SuppressWarnings("unchecked") // read as a setup of this game's options
        Setup<O> setup =
                (Setup<O>) convert(0, lines.get(0).path("setup"), Json.MAPPER.readerFor(setupType), Setup.class);
        ObjectReader actions = Json.MAPPER.readerFor(game.actionType());
        List<Recording.Entry<A>> entries = new ArrayList<>();
        for (int index = 1; index < end; index++) {
            ObjectNode line = lines.get(index);
            if (line.path("tick").isInt() && line.path("digest").isTextual()) {
                entries.add(new Recording.Checkpoint<>(
                        line.path("tick").intValue(), line.path("digest").textValue()));
            } else if (line.path("tick").isInt() && line.path("seat").isInt()) {
                A action = convert(index, line.path("action"), actions, game.actionType());
                Optional<String> blank = NumberErrors.blankIn(line.path("action"), () -> Json.treeOf(action));
                if (blank.isPresent()) {
                    throw damaged(index, blank.get());
                }
                entries.add(new Recording.Move<>(
                        line.path("tick").intValue(), new Seat(line.path("seat").intValue()), action));
            } else {
                throw damaged(index, ErrorText.say("recording.line_neither_move"));
            }
        }
        return new RecordedMatch<>(game, new Recording<>(setup, entries, ticks, ending));
    }

    private <T> T convert(int index, JsonNode node, ObjectReader reader, Class<T> type) {
        if (!node.isObject()) {
            throw damaged(index, ErrorText.say("recording.part_line_missing"));
        }
        try {
            return type.cast(reader.readValue(node));
        } catch (IOException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                throw damaged(index, String.valueOf(refusal.getMessage()));
            }
            throw damaged(
                    index,
                    NumberErrors.explain(e, node).orElseGet(() -> ErrorText.say("recording.line_holds_something")));
        }
    }

    private void checkSum(int index, String problem) {
        ObjectNode line = lines.get(index);
        if (!line.path(RecordingWriter.CHECKSUM)
                .asText()
                .equals(RecordingWriter.checksum(lines.subList(0, index), line))) {
            throw damaged(index, problem);
        }
    }

    private int firstLineAt(int tick) {
        return IntStream.range(1, lines.size())
                .filter(index -> lines.get(index).path("tick").asInt() >= tick)
                .findFirst()
                .orElse(lines.size() - 1);
    }

    private UserError damaged(int index, String problem) {
        return new UserError(ErrorText.say("recording.recording_damaged_been", at(index), problem));
    }

    private UserError newer(String what) {
        return new UserError(ErrorText.say("recording.recording_which_comes", source, what));
    }

    private String at(int index) {
        return ErrorText.say("recording.line", source, lineNumbers.get(index)) + " ";
    }
}
