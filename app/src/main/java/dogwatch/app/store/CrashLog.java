package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Writes a log file for each crash in a game, with everything needed to start the same match again. */
public final class CrashLog {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path folder;

    public CrashLog(Path folder) {
        this.folder = folder;
    }

    /** Writes a crash log and returns its file. */
    public Path write(MiniGameContext context, long seed, Throwable cause) {
        String modifiers = context.modifiers().stream()
                .map(modifier -> " --modifier " + Keys.of(modifier.type()) + "=" + modifier.intensity())
                .collect(Collectors.joining());
        String text = String.format(
                Locale.ROOT,
                """
                game: %s
                seed: %d
                task: %s
                again: dogwatch play %s --difficulty %d --seed %d%s

                %s""",
                context.minigameType(),
                seed,
                Objects.requireNonNullElse(context.taskId(), "none"),
                context.minigameType(),
                context.difficulty(),
                seed,
                modifiers,
                ExceptionUtils.getStackTrace(cause));
        Path file = folder.resolve("crash-" + STAMP.format(Instant.now()) + ".log");
        try {
            Files.createDirectories(folder);
            return Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("crash_log.game_failed_on", seed, file, UserError.reason(e)), e);
        }
    }
}
