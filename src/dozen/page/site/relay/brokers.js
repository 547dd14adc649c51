/** The relays, by MQTT.js. Every frame goes through all of them, so one that is down costs nothing. */

/** @import { Bytes } from "./cipher.js" */

/** A line repeats what is lost, so neither the client nor a broker needs to keep anything. */
const OPTIONS = {
  queueQoSZero: false,
  resubscribe: false,
  keepalive: 20,
  connectTimeout: 8000,
  reconnectPeriod: 1500,
  reconnectOnConnackError: true,
};

export class Brokers {
  /** Told whenever a relay has been reached. */
  connected = () => {};
  /** @type {any[]} */
  #clients = [];
  #topic = "";
  /** @type {(topic: string, frame: Bytes) => void} */
  #hear = () => {};
  #urls;
  #mqtt;

  /** @param {string[]} urls @param {any} mqtt the library */
  constructor(urls, mqtt) {
    this.#urls = urls;
    this.#mqtt = mqtt;
    this.reconnect();
  }

  get isUp() {
    return this.#clients.some((client) => client.connected);
  }

  /** @param {string} topic @param {Bytes} frame */
  publish(topic, frame) {
    for (const client of this.#clients) if (client.connected) client.publish(topic, frame);
  }

  /** @param {string} topic @param {(topic: string, frame: Bytes) => void} hear */
  subscribe(topic, hear) {
    for (const client of this.#clients.filter(({ connected }) => connected)) {
      if (this.#topic) client.unsubscribe(this.#topic);
      client.subscribe(topic);
    }
    [this.#topic, this.#hear] = [topic, hear];
  }

  reconnect() {
    this.close();
    this.#clients = this.#urls.map((url) => {
      const client = this.#mqtt.connect(url, { ...OPTIONS });
      client.on("error", () => {}); // it tries again by itself
      client.on("message", (/** @type {string} */ topic, /** @type {Bytes} */ frame) => this.#hear(topic, new Uint8Array(frame)));
      client.on("connect", () => {
        if (this.#topic) client.subscribe(this.#topic);
        this.connected();
      });
      return client;
    });
  }

  close() {
    for (const client of this.#clients.splice(0)) client.end(true);
  }
}
