package dogwatch.app.ui.menu;

import dogwatch.app.host.records.Unfinished;
import dogwatch.app.store.SettingsTable;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;
import java.net.URI;

/**
 * The words for going on with something.
 *
 * @param button names it
 * @param detail says what kind of thing it is, and what going on will do
 */
public record ContinueLabel(String button, String detail) {
    @Exhaustive(value = Unfinished.class, otherwise = Unfinished.Joined.class)
    public static ContinueLabel of(Texts texts, Unfinished unfinished) {
        if (unfinished instanceof Unfinished.SingleWatch single) {
            ShipState ship = single.watch().ship();
            return new ContinueLabel(
                    texts.get("start.continue_at", ship.scenario().name(), Texts.clock(ShipTime.seconds(ship.now()))),
                    texts.get(single.hosted() ? "start.kind.hosted_watch" : "start.kind.watch"));
        } else if (unfinished instanceof Unfinished.SavedCampaign saved) {
            Campaign campaign = saved.campaign();
            return new ContinueLabel(
                    texts.get("start.continue", campaign.name()),
                    texts.get(
                            saved.hosted() ? "start.kind.hosted_campaign" : "start.kind.campaign",
                            texts.name("sector", campaign.sector().kind()),
                            campaign.position().day()));
        }
        SettingsTable.JoinedShip ship = ((Unfinished.Joined) unfinished).ship();
        return new ContinueLabel(
                texts.get("start.rejoin", ship.player()),
                texts.get("start.kind.joined", URI.create(ship.address()).getAuthority()));
    }
}
