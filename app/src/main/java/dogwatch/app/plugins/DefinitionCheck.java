package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.engine.GameInfo;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Checks that a plug-in's catalogue entry is valid for the database, the API and the screens. */
final class DefinitionCheck {
    private static final Pattern TYPE = Pattern.compile("[a-z][a-z0-9_]{0,31}");
    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_TITLE = 48;
    private static final int LONGEST_TEXT = 120;

    private DefinitionCheck() {}

    static void check(GameInfo info) {
        MiniGameDefinition entry = present("definition", info.definition());
        UnusablePluginException.unless(
                TYPE.matcher(present("type", entry.type())).matches(),
                ErrorText.say("definitions.type_must_small", StringUtils.abbreviate(entry.type(), LONGEST_TEXT)));
        words("name", entry.name(), LONGEST_NAME);
        words("description", entry.description(), LONGEST_TEXT);
        present("venue", entry.venue());
        words("scaling", present("difficulty", entry.difficultyParams()).complexityScaling(), LONGEST_TEXT);
        for (Outcome outcome : Outcome.values()) {
            words(
                    ErrorText.say("definitions.text", Keys.of(outcome)),
                    present("outcomes", entry.outcomes()).of(outcome),
                    LONGEST_TEXT);
        }
        UnusablePluginException.unless(
                entry.timeLimit(Difficulty.MIN) >= 0 && entry.timeLimit(Difficulty.MAX) >= 0,
                ErrorText.say("definitions.time_limit_falls"));
        present("pacing", info.pacing());
        GameInfo.Seats seats = present("seats", info.seats());
        UnusablePluginException.unless(
                seats.players() > 0 && seats.opponents() >= 0, ErrorText.say("definitions.no_seat_player"));
        UnusablePluginException.unless(info.stepCap() > 0, ErrorText.say("definitions.step_cap_not"));
    }

    static void check(List<Repair.Titled> repairs) {
        for (Repair.Titled each : repairs) {
            UnusablePluginException.unless(
                    each.repair() != null
                            && each.title() != null
                            && each.title().isLiteral(),
                    ErrorText.say("definitions.repair_not_titled"));
            words(
                    ErrorText.say("definitions.repair_title", Keys.of(each.repair())),
                    each.title().toString(),
                    LONGEST_TITLE);
        }
        UnusablePluginException.unless(
                repairs.stream().map(Repair.Titled::repair).distinct().count() == repairs.size(),
                ErrorText.say("definitions.repair_twice"));
    }

    private static void words(String what, @Nullable String text, int longest) {
        String given = present(what, text);
        UnusablePluginException.unless(
                !given.isBlank() && given.length() <= longest,
                ErrorText.say("definitions.must_from_characters", what, longest));
    }

    private static <T> T present(String what, @Nullable T value) {
        if (value == null) {
            throw new UnusablePluginException(ErrorText.say("definitions.info_gives_no", what));
        }
        return value;
    }
}
