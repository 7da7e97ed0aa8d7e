# A ceiling for all of the tenant's agents together.
kind: Budget
name: demo
scope: tenant
period: month
usd: 20
