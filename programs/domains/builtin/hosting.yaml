name: hosting
titles: [Rackmoor, Nodeharbor, Cumulo Host, Bootbay, Serverly, Instancery]
phrases: [resize after hours, do not reboot, owned by the data team, temporary for the demo]
entities:
  - {singular: server, plural: servers, verb: Create server, quantity: cpus, amount: monthly, flag: running, text: purpose,
     group: region, groups: [west, east, north],
     label: hostname, names: [web-1, web-2, worker-1, db-main, db-replica, dev-box, cache-1, cache-2, cron, bastion]}
  - {singular: volume, plural: volumes, verb: Add volume, quantity: snapshots, amount: gigabytes, flag: encrypted, text: description,
     group: tier, groups: [ssd, standard, cold],
     label: name, names: [logs, logs-old, lake, media, metrics, mail, backups, builds, scratch, search-index]}
  - {singular: record, plural: records, verb: Add record, quantity: targets, amount: ttl, flag: proxied, text: comment,
     group: kind, groups: [A, CNAME, TXT],
     label: subdomain, names: [www, wiki, webmail, api, app, admin, shop, status, staging, blog]}
