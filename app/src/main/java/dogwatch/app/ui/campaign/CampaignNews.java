package dogwatch.app.ui.campaign;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.port.CampaignView;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Remembers what this console has been told of its campaigns, so that nothing is announced twice. */
@Singleton
final class CampaignNews {
    private final Set<List<?>> told = new HashSet<>();

    @Inject
    CampaignNews() {}

    /** Whether the opening, or the ship's latest arrival, has yet to be shown. It is true only once for each. */
    boolean takeArrival(CampaignView view) {
        return told.add(List.of(view.id(), view.campaign().history().legs()));
    }

    /** Returns the messages about skipped encounter files that have yet to be shown. */
    List<String> takeSkippedFiles(CampaignView view) {
        List<String> fresh = Lists.without(view.skippedFiles(), message -> told.contains(List.of(message)));
        fresh.forEach(message -> told.add(List.of(message)));
        return fresh;
    }
}
