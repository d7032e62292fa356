package dogwatch.app.http.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.scenario.Refit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The body of a campaign's command. Each command takes only its own fields.
 *
 * @param step the campaign's step that it is meant for, which keeps a repeated request from applying twice
 * @param player who gives it, if not the caller
 */
public record CampaignOrder(
        String command,
        @Nullable String to,
        @Nullable SystemId system,
        @Nullable Integer points,
        @Nullable Refit refit,
        @Nullable String contract,
        @Nullable Item item,
        @Nullable Integer count,
        @Nullable Integer step,
        @Nullable String player) {
    public static final String PATH = "/api/campaign/commands";

    private static final List<Class<?>> RECORDS =
            Commands.recordsOf(CampaignCommand.class).toList();
    private static final List<String> NAMES =
            RECORDS.stream().map(Commands::name).toList();

    public static JsonNode write(CampaignCommand command, int step) {
        return Json.object()
                .put(Commands.TAG, Commands.name(command.getClass()))
                .put("step", step)
                .setAll((ObjectNode) Json.treeOf(command));
    }

    public CampaignCommand toCommand() {
        String name = NameMatcher.match(command, NAMES)
                .orElseThrow(
                        () -> ApiError.bad("The body has an " + NameMatcher.unknown(Commands.TAG, command, NAMES)));
        ObjectNode fields = ((ObjectNode) Json.treeOf(this)).without(List.of(Commands.TAG, "step", "player"));
        return (CampaignCommand) BodyReader.read(fields.removeNulls(), RECORDS.get(NAMES.indexOf(name)));
    }
}
