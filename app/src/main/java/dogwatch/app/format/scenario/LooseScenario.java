package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A scenario's JSON file, and the folder that it lies in. */
record LooseScenario(Path file) implements ScenarioFolder.WithScenario {
    @Override
    public String scenarioName() {
        return file.toString();
    }

    @Override
    public String scenarioText() {
        return TextFiles.read(file, MOST_SCENARIO_MEGABYTES);
    }

    @Override
    public byte[] bytes(String path, int mostMegabytes) {
        try {
            Path folder = requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
            Path named = folder.resolve(path);
            if (!Files.isRegularFile(named)) {
                throw new UserError(ErrorText.say("media.not_beside", path));
            } else if (!named.toRealPath().startsWith(folder)) {
                throw new UserError(ErrorText.say("media.leaves_folder", path));
            }
            return TextFiles.bytes(named, mostMegabytes);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", path, UserError.reason(e)), e);
        } catch (InvalidPathException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", path, e.getReason()), e);
        }
    }
}
