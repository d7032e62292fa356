package dogwatch.app.page.view;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.Commands;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.talk.CrewAction;
import org.jspecify.annotations.Nullable;

/** What a page can ask of the host. Each is checked as the same request from any crew token would be. */
public sealed interface PageAction {
    /** One of the ship's commands, in the form that the API takes. */
    record OnShip(JsonNode command) implements PageAction {}

    /** One of the campaign's commands, in the form that the API takes. */
    record InCampaign(JsonNode order) implements PageAction {}

    record InMatch(MatchCommand command) implements PageAction {}

    /** Works a control of the crew game with that id, or with no id, of the player's chore. */
    record Work(@Nullable String matchId, String control, int value) implements PageAction {}

    static PageAction of(ShipCommand command) {
        return new OnShip(Commands.write(command));
    }

    static PageAction of(CampaignCommand command, int step) {
        return new InCampaign(CampaignOrder.write(command, step));
    }

    static PageAction of(MatchCommand command) {
        return new InMatch(command);
    }

    static MatchCommand move(String matchId, CrewAction action) {
        return new MatchCommand.Act(matchId, Json.treeOf(action, CrewAction.class));
    }
}
