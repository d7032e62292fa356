package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.scenario.DirectorPlan;
import org.jspecify.annotations.Nullable;

/** Reads a director's plan. A bare number is shorthand for its intensity. */
final class DirectorReader {
    private static final DirectorPlan USUAL =
            new DirectorPlan(0.4, 0, DirectorPlan.USUAL_DIFFICULTY, DirectorPlan.ALL_INCIDENTS, true);

    private DirectorReader() {}

    static DirectorPlan read(LenientJsonNode given) {
        return read(
                given.isObject() ? given.withKeys("intensity", "rise", "difficulty", "incidents", "contacts") : given,
                USUAL);
    }

    /** Reads the plan that an outcome sets. It does not rise, and what it leaves out is as in the file's own director. */
    static DirectorPlan readChange(LenientJsonNode given, @Nullable DirectorPlan own) {
        return read(
                given.isObject() ? given.withKeys("intensity", "difficulty", "incidents", "contacts") : given,
                requireNonNullElse(own, USUAL));
    }

    private static DirectorPlan read(LenientJsonNode given, DirectorPlan usual) {
        return new DirectorPlan(
                given.isObject() ? given.number("intensity", 0, 1, usual.intensity()) : given.number(0, 1),
                given.number("rise", 0, 1, 0),
                given.whole("difficulty", Difficulty.MIN, Difficulty.MAX, usual.difficulty()),
                given.optional("incidents").isEmpty()
                        ? usual.incidents()
                        : ScenarioIds.entries(given, "incidents").stream()
                                .map(type ->
                                        type.among(ErrorText.say("scenario.incident_type"), DirectorPlan.ALL_INCIDENTS))
                                .toList(),
                given.flag("contacts", usual.contacts()));
    }
}
