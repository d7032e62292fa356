package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;

/** Where a scenario's file lies, with its pictures and sounds: a folder, or a zip. */
interface ScenarioFolder extends AutoCloseable {
    int MOST_SCENARIO_MEGABYTES = 5;

    /** The folder of a scenario that was given as text, and so has no files. */
    ScenarioFolder NONE = (path, mostMegabytes) -> {
        throw new UserError(ErrorText.say("media.no_folder"));
    };

    /** Returns a file's bytes, or throws a {@link UserError}. The path has forward slashes, and no ".." in it. */
    byte[] bytes(String path, int mostMegabytes);

    @Override
    default void close() {}

    /** A folder that holds a scenario's file. */
    interface WithScenario extends ScenarioFolder {
        /** Returns the name of the scenario's file, for error messages. */
        String scenarioName();

        String scenarioText();
    }
}
