package dogwatch.app.plugins;

import dogwatch.app.format.Errors;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.GameInfo;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a plug-in's catalogue entry must be like, for the database, the API and the screens to take it. */
final class Definitions {
    private static final Pattern TYPE = Pattern.compile("[a-z][a-z0-9_]{0,31}");
    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_TEXT = 120;

    private Definitions() {}

    static void check(GameInfo info) {
        MiniGameDefinition entry = present("definition", info.definition());
        Unfit.unless(
                TYPE.matcher(present("type", entry.type())).matches(),
                Errors.say("definitions.type_must_small", StringUtils.abbreviate(entry.type(), LONGEST_TEXT)));
        words("name", entry.name(), LONGEST_NAME);
        words("description", entry.description(), LONGEST_TEXT);
        present("venue", entry.venue());
        words("scaling", present("difficulty", entry.difficultyParams()).complexityScaling(), LONGEST_TEXT);
        for (Outcome outcome : Outcome.values()) {
            words(
                    Errors.say("definitions.text", Keys.of(outcome)),
                    present("outcomes", entry.outcomes()).of(outcome),
                    LONGEST_TEXT);
        }
        Unfit.unless(
                entry.timeLimit(Difficulty.MIN) >= 0 && entry.timeLimit(Difficulty.MAX) >= 0,
                Errors.say("definitions.time_limit_falls"));
        present("pacing", info.pacing());
        GameInfo.Seats seats = present("seats", info.seats());
        Unfit.unless(seats.players() > 0 && seats.opponents() >= 0, Errors.say("definitions.no_seat_player"));
        Unfit.unless(info.stepCap() > 0, Errors.say("definitions.step_cap_not"));
    }

    private static void words(String what, @Nullable String text, int longest) {
        String given = present(what, text);
        Unfit.unless(
                !given.isBlank() && given.length() <= longest,
                Errors.say("definitions.must_from_characters", what, longest));
    }

    private static <T> T present(String what, @Nullable T value) {
        if (value == null) {
            throw new Unfit(Errors.say("definitions.info_gives_no", what));
        }
        return value;
    }
}
