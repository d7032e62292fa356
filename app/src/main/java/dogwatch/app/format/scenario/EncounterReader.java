package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.StopKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the part of a scenario that says where in a campaign it may appear, and refuses what cannot be part of a leg. */
final class EncounterReader {
    /** These describe a whole watch, and a leg has its own. */
    private static final List<String> KEYS_OF_A_WHOLE_WATCH =
            List.of("director", "course", "endings", "epilogue", "briefing", "posture", "glitch_intensity");

    /** These describe the ship at the start, which a campaign takes from the leg before. */
    private static final List<String> KEYS_OF_A_NEW_SHIP =
            List.of("systems", "battery", "reserve", "parts", "stations", "endless");

    /** What a scenario file is for. */
    enum Role {
        SINGLE_WATCH,
        ENCOUNTER,
        FINALE
    }

    private EncounterReader() {}

    static Role roleOf(LenientJsonNode root) {
        return root.optional("encounter")
                .map(given -> given.flag("finale", false) ? Role.FINALE : Role.ENCOUNTER)
                .orElse(Role.SINGLE_WATCH);
    }

    static @Nullable EncounterPlan read(LenientJsonNode root, ScenarioIds ids) {
        if (ids.role() == Role.SINGLE_WATCH) {
            return null;
        }
        Stream.concat(
                        KEYS_OF_A_NEW_SHIP.stream(),
                        ids.role() == Role.FINALE ? Stream.empty() : KEYS_OF_A_WHOLE_WATCH.stream())
                .forEach(key -> root.optional(key).ifPresent(given -> refuse(given, key)));
        LenientJsonNode entry = root.required("encounter")
                .withKeys("sectors", "lanes", "stops", "when", "thread", "memories", "finale");
        ConditionReader conditions = new ConditionReader(ids);
        return new EncounterPlan(
                ScenarioIds.entries(entry, "sectors").stream()
                        .map(sector -> sector.whole(1, EncounterPlan.SECTORS))
                        .toList(),
                ScenarioIds.entries(entry, "lanes").stream()
                        .map(lane -> lane.keyword("lane", Lane.class))
                        .toList(),
                ScenarioIds.entries(entry, "stops").stream()
                        .map(stop -> stop.keyword("stop", StopKind.class))
                        .toList(),
                conditions.read(entry, "when"),
                entry.words("thread", ScenarioIds.LONGEST_NAME).orElse(null),
                ScenarioIds.entries(entry, "memories").stream()
                        .map(memory -> new EncounterPlan.Memory(
                                conditions.read(memory.withKeys("when", "text"), "when"),
                                memory.required("text").words(ScenarioIds.LONGEST_LINE)))
                        .toList(),
                ids.role() == Role.FINALE);
    }

    /** Reports something that an encounter cannot have, because it shares its watch with the rest of a leg. */
    static void refuse(LenientJsonNode given, String what) {
        given.reportError(ErrorText.say("encounter.cannot_have", what));
    }
}
