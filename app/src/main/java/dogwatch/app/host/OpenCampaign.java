package dogwatch.app.host;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.Database;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.port.CampaignView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The campaign that is being played, if any, kept in step with the database. A change is stored before it is shown. Host thread only. */
@Singleton
final class OpenCampaign {
    private record Open(String id, Campaign campaign, EncounterLibrary.Loaded encounters, List<Vote> votes) {}

    private final Database database;
    private final EncounterLibrary library;
    private final List<Consumer<Optional<CampaignView>>> watchers = new ArrayList<>();
    private @Nullable Open open;

    @Inject
    OpenCampaign(Database database, EncounterLibrary library) {
        this.database = database;
        this.library = library;
    }

    /** Opens a campaign, and reads the encounters afresh. */
    void open(String id) {
        Campaign campaign = database.read(sql -> CampaignTable.read(sql, id))
                .orElseThrow(() ->
                        new RefusedException(RefusedException.Reason.MISSING, Message.of("campaign.refused.deleted")))
                .campaign();
        show(new Open(id, campaign, library.load(), List.of()));
    }

    /** Makes sure that the campaign of that id is the open one, or with null that none is. */
    void follow(@Nullable String id) {
        if (id == null && open != null) {
            show(null);
        } else if (id != null && !id().equals(Optional.of(id))) {
            open(id);
        }
    }

    Optional<String> id() {
        return Optional.ofNullable(open).map(Open::id);
    }

    Campaign campaign() {
        return required().campaign();
    }

    CampaignRules rules() {
        return required().encounters().rules();
    }

    List<Vote> votes() {
        return required().votes();
    }

    Optional<CampaignView> view() {
        return Optional.ofNullable(open)
                .map(now -> new CampaignView(
                        now.id(),
                        now.campaign().seenByPlayers(),
                        now.votes(),
                        now.encounters().skipped()));
    }

    private Open required() {
        if (open == null) {
            throw new RefusedException(RefusedException.Reason.MISSING, Message.of("campaign.refused.none_open"));
        }
        return open;
    }

    /** Writes the campaign's next state, as a part of the caller's transaction. Call {@link #stored} once that is committed. */
    void write(Handle sql, Campaign next) {
        CampaignTable.update(sql, required().id(), next);
    }

    void stored(Campaign next) {
        show(new Open(required().id(), next, required().encounters(), List.of()));
    }

    void showVotes(List<Vote> votes) {
        show(new Open(required().id(), campaign(), required().encounters(), votes));
    }

    private void show(@Nullable Open next) {
        open = next;
        Optional<CampaignView> view = view();
        watchers.forEach(watcher -> watcher.accept(view));
    }

    void addWatcher(Consumer<Optional<CampaignView>> watcher) {
        watchers.add(watcher);
        watcher.accept(view());
    }

    void removeWatcher(Consumer<Optional<CampaignView>> watcher) {
        watchers.remove(watcher);
    }
}
