package dogwatch.app.http.wire;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;

/** A request that is refused, with its HTTP status and a message that names the cause. */
public final class ApiError extends RuntimeException {
    public static final int BAD_REQUEST = 400;
    public static final int UNAUTHORIZED = 401;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int WRONG_METHOD = 405;
    public static final int CONFLICT = 409;
    public static final int TOO_LARGE = 413;
    public static final int TOO_MANY = 429;
    public static final int FAULT = 500;

    private static final long serialVersionUID = 1;

    /** The body of every error. */
    public record Body(String detail) {}

    private final int status;
    private final long retrySeconds;

    public ApiError(int status, String detail) {
        this(status, detail, 1);
    }

    private ApiError(int status, String detail, long retrySeconds) {
        super(detail);
        this.status = status;
        this.retrySeconds = retrySeconds;
    }

    public static ApiError tooMany(String detail, long retrySeconds) {
        return new ApiError(TOO_MANY, detail, Math.max(1, retrySeconds));
    }

    public static ApiError forbidden(String detail) {
        return new ApiError(FORBIDDEN, detail);
    }

    public static ApiError bad(String detail) {
        return new ApiError(BAD_REQUEST, detail);
    }

    public static ApiError of(RefusedException refusal) {
        int status = switch (refusal.reason()) {
            case STATE -> CONFLICT;
            case VALUE -> BAD_REQUEST;
            case MISSING -> NOT_FOUND;
        };
        return new ApiError(status, ErrorText.describe(refusal));
    }

    public int status() {
        return status;
    }

    /** For a 429, how long the client should wait before it tries again. */
    public long retrySeconds() {
        return retrySeconds;
    }

    public RefusedException asRefusal() {
        RefusedException.Reason reason = switch (status) {
            case BAD_REQUEST -> RefusedException.Reason.VALUE;
            case NOT_FOUND -> RefusedException.Reason.MISSING;
            default -> RefusedException.Reason.STATE;
        };
        return new RefusedException(reason, Message.literal(String.valueOf(getMessage())));
    }
}
