package repscope.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.frame.connection.SentPacket;
import repscope.net.client.ClientWorld;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;

class DecoderFuzzTest {
  @Test
  void truncatedMutatedAndRandomBytesOnlyEverGiveACleanError() {
    Random random = new Random(7);
    int refused = 0;
    int tried = 0;
    for (int seed = 1; seed <= 25; seed++) {
      Simulation sim = new Simulation(RandomScenes.scene(seed));
      sim.runTo(40);
      for (NetConnection connection : sim.connections()) {
        ClientWorld healthy = new ClientWorld();
        for (SentPacket packet : connection.packets()) {
          for (int round = 0; round < 60; round++) {
            tried++;
            try {
              new ClientWorld(healthy).receive(spoil(packet.bytes(), round % 3, random));
            } catch (MalformedPacketException e) {
              assertThat(e).hasMessageStartingWith("byte ");
              refused++;
            }
          }
          healthy.receive(packet.bytes());
        }
      }
    }
    assertThat(refused).isBetween(tried / 4, tried - 1);
  }

  @Test
  void aHugeLengthIsRefusedBeforeAnyMemoryIsAskedFor() {
    byte[] packet = {1, 1, 0, 0, WireFormat.RPC, -1, -1, -1, -1, 7};

    assertThatThrownBy(() -> new ClientWorld().receive(packet))
        .isInstanceOf(MalformedPacketException.class)
        .hasMessage("byte 10: a length of 2147483647 goes past the end");
  }

  private static byte[] spoil(byte[] bytes, int way, Random random) {
    if (way == 0) {
      return Arrays.copyOf(bytes, random.nextInt(bytes.length));
    }
    if (way == 1) {
      random.nextBytes(bytes);
    } else {
      for (int flips = random.nextInt(1, 4); flips > 0; flips--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
    }
    return bytes;
  }
}
