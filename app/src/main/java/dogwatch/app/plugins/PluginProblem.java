package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a plug-in, in words for a player.
 *
 * @param file the jar's name
 * @param game the type or class of the one game concerned; absent when it is the whole jar
 */
public record PluginProblem(String file, @Nullable String game, String cause) {
    public String subject() {
        return game == null ? file : ErrorText.say("problem.in", game, file);
    }
}
