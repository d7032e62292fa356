package dogwatch.app.host;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dogwatch.app.store.Database;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The deck of the single watches, and that of each campaign. Host thread only. */
@Singleton
final class StoredDecks {
    private final Database database;
    private final Map<Optional<String>, StoredDeck> decks = new HashMap<>();

    @Inject
    StoredDecks(Database database) {
        this.database = database;
    }

    /** Returns a campaign's deck, or with null that of the single watches. */
    StoredDeck of(@Nullable String campaignId) {
        return decks.computeIfAbsent(Optional.ofNullable(campaignId), id -> new StoredDeck(database, campaignId));
    }
}
