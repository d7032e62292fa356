package dogwatch.app.http.server;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** A token bucket for each client. */
final class RateLimit {
    /** Past this many clients, the one that was heard from longest ago is forgotten. */
    private static final int MOST_CLIENTS = 4096;

    private static final double MILLIS_PER_SECOND = 1000;

    private record Bucket(double tokens, long at) {}

    private final double burst;
    private final double perSecond;
    private final LongSupplier millis;
    private final Map<String, Bucket> buckets = new LinkedHashMap<>();

    RateLimit(double burst, double perSecond, LongSupplier millis) {
        this.burst = burst;
        this.perSecond = perSecond;
        this.millis = millis;
    }

    /** Takes a token from the client's bucket, and returns whether there was one. */
    synchronized boolean take(String client) {
        boolean allowed = level(client) >= 1;
        put(client, level(client) - (allowed ? 1 : 0));
        return allowed;
    }

    /** How long the client must wait for its next token, rounded up. */
    synchronized long secondsUntilNext(String client) {
        return (long) Math.ceil(Math.max(0, 1 - level(client)) / perSecond);
    }

    synchronized void giveBack(String client) {
        put(client, level(client) + 1);
    }

    private double level(String client) {
        Bucket bucket = buckets.get(client);
        return bucket == null
                ? burst
                : Math.min(
                        burst,
                        bucket.tokens + perSecond * (double) (millis.getAsLong() - bucket.at) / MILLIS_PER_SECOND);
    }

    private void put(String client, double tokens) {
        buckets.remove(client);
        buckets.put(client, new Bucket(tokens, millis.getAsLong()));
        if (buckets.size() > MOST_CLIENTS) {
            buckets.remove(buckets.keySet().iterator().next());
        }
    }
}
