package dogwatch.app.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A problem with a file or folder that the user can fix. The message gives the place, the cause and the fix. */
public class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Returns why a file operation failed, since the exception's own message is often just the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return ErrorText.say("user_error.no_such_file");
        } else if (failure instanceof AccessDeniedException) {
            return ErrorText.say("user_error.permission_denied");
        } else if (failure instanceof FileAlreadyExistsException) {
            return ErrorText.say("user_error.file_way");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return String.valueOf(reason).toLowerCase(Locale.ROOT);
    }
}
