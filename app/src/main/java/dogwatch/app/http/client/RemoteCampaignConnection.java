package dogwatch.app.http.client;

import dogwatch.app.host.CampaignConnection;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.port.CampaignView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A connection to the campaign of a ship on another machine. It keeps the last one that the host sent. */
final class RemoteCampaignConnection implements CampaignConnection {
    private final ApiClient api;
    private final RequestQueue requests;
    private final List<Consumer<Optional<CampaignView>>> watchers = new ArrayList<>();
    private Optional<CampaignView> campaign = Optional.empty();

    RemoteCampaignConnection(ApiClient api, RequestQueue requests) {
        this.api = api;
        this.requests = requests;
    }

    synchronized void show(Optional<CampaignView> next) {
        campaign = next;
        List.copyOf(watchers).forEach(watcher -> watcher.accept(next));
    }

    @Override
    public synchronized Runnable watchCampaign(Consumer<Optional<CampaignView>> listener) {
        watchers.add(listener);
        listener.accept(campaign);
        return () -> forget(listener);
    }

    private synchronized void forget(Consumer<Optional<CampaignView>> listener) {
        watchers.remove(listener);
    }

    @Override
    public CompletableFuture<Void> decide(CampaignCommand command, int step) {
        return requests.whileLinked(() -> api.post(CampaignOrder.PATH, CampaignOrder.write(command, step)))
                .thenAccept(answer -> {});
    }
}
