package dogwatch.app.ui.menu;

import dogwatch.app.host.ScenarioFile;
import dogwatch.sim.scenario.Scenario;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A watch that can be chosen: one that is already loaded, or one of the player's files. */
public sealed interface OfferedWatch {
    /** A shipped scenario with its id, or the one that was named on the command line, with none. */
    record Loaded(Scenario scenario, @Nullable String shippedId) implements OfferedWatch {}

    /** A file, which is read again when it is chosen, so that its latest changes count. */
    record OnDisk(ScenarioFile file) implements OfferedWatch {}

    /** Returns what there is to show of the scenario, which is nothing for a broken file. */
    default Optional<Scenario> preview() {
        if (this instanceof OnDisk own) {
            return own.file() instanceof ScenarioFile.Playable playable
                    ? Optional.of(playable.preview())
                    : Optional.empty();
        }
        return Optional.of(((Loaded) this).scenario());
    }

    default String name() {
        return this instanceof OnDisk own
                ? own.file().name()
                : preview().orElseThrow().name();
    }
}
