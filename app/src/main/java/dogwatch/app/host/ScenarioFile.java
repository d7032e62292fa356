package dogwatch.app.host;

import dogwatch.sim.scenario.Scenario;
import java.nio.file.Path;

/** One of the player's own scenario files, as it is listed. */
public sealed interface ScenarioFile {
    Path path();

    /** Whether it is listed because it was opened once, rather than because it lies in the data folder. */
    boolean remembered();

    /** A file that can be played. The preview lacks the pictures and sounds, which would fill the memory. */
    record Playable(Path path, boolean remembered, Scenario preview) implements ScenarioFile {}

    /** A file that has faults or has gone, and why it cannot be played. */
    record Broken(Path path, boolean remembered, String why) implements ScenarioFile {}

    /** Returns the scenario's name, or the file's if it cannot be read. */
    default String name() {
        return this instanceof Playable playable ? playable.preview().name() : String.valueOf(path().getFileName());
    }
}
